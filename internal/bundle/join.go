package bundle

import (
	"fmt"
	"io/fs"
	"sort"
	"strings"
)

// readFiles gives the files that match each pattern in turn. They are built into the
// program, so reading them cannot fail.
func readFiles(sources fs.FS, patterns ...string) (files []string) {
	for _, pattern := range patterns {
		names, _ := fs.Glob(sources, pattern)
		for _, name := range names {
			text, _ := fs.ReadFile(sources, name)
			files = append(files, string(text))
		}
	}
	return files
}

// join puts whole files into one package main, under one list of imports. Our own
// packages are left out of the list, because their code is among the files.
func join(first string, others []string) string {
	var imports []string
	bodies := ""
	for _, file := range append([]string{first}, others...) {
		paths, body := splitImports(file)
		imports = append(imports, paths...)
		bodies += "\n" + body
	}
	sort.Strings(imports)
	head := "package main\n\nimport (\n"
	for i, path := range imports {
		if !strings.HasPrefix(path, "eight/") && (i == 0 || path != imports[i-1]) {
			head += fmt.Sprintf("\t%q\n", path)
		}
	}
	return head + ")\n" + bodies
}

// splitImports returns the paths that a file imports, and all that follows them.
// It relies on gofmt, which gives the package clause and the imports lines of their own.
func splitImports(file string) (paths []string, body string) {
	_, body, _ = strings.Cut("\n"+strings.ReplaceAll(file, "\r\n", "\n"), "\npackage ")
	_, body, _ = strings.Cut(body, "\n\n")
	list := ""
	if strings.HasPrefix(body, "import (") {
		list, body, _ = strings.Cut(body, ")\n\n")
	} else if strings.HasPrefix(body, "import ") {
		list, body, _ = strings.Cut(body, "\n\n")
	}
	for pieces := strings.Split(list, `"`); len(pieces) > 1; pieces = pieces[2:] {
		paths = append(paths, pieces[1])
	}
	return paths, body
}
