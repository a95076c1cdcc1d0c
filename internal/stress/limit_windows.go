package stress

// limitFileSize can do nothing here, because Windows has no such limit for a process.
func limitFileSize() (lift func()) { return func() {} }
