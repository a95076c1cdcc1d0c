module eight

go 1.18
