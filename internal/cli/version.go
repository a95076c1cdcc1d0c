package cli

import (
	"fmt"
	"runtime/debug"
)

// Version names this build as the changelog names a release: by its commit and that commit's date.
func Version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return versionOf(nil)
	}
	return versionOf(info.Settings)
}

func versionOf(settings []debug.BuildSetting) string {
	values := map[string]string{}
	for _, setting := range settings {
		values[setting.Key] = setting.Value
	}
	if values["vcs.revision"] == "" {
		return "eight (this build records no commit; go build in a Git clone records one)"
	}
	version := fmt.Sprintf("eight %.7s %s", values["vcs.revision"], values["vcs.time"])
	if values["vcs.modified"] == "true" {
		version += " (with local changes)"
	}
	return version
}
