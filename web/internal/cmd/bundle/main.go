// Command bundle builds the app for build.sh, from the source tree's root.
package main

import (
	"flag"
	"log"
	"os"

	"github.com/pencilmark/pencilmark/web/internal/bundle"
)

func main() {
	version := flag.String("version", "dev", "the version that the app reports")
	dir := flag.String("dir", "", "write the files into this `folder`")
	archive := flag.String("zip", "", "write them as this `file`, for the server to embed")
	quick := flag.Bool("quick", false, "compress quickly, not as small as possible")
	flag.Parse()
	log.SetFlags(0)

	effort := bundle.Best
	if *quick {
		effort = bundle.Quick
	}
	if err := build(*version, *dir, *archive, effort); err != nil {
		log.Fatal(err)
	}
}

func build(version, dir, archive string, effort bundle.Effort) error {
	files, err := bundle.Build(".", version)
	if err != nil {
		return err
	}
	files.Compress(effort)
	if dir != "" {
		if err := files.WriteDir(dir); err != nil {
			return err
		}
	}
	if archive == "" {
		return nil
	}
	content, err := files.Zip()
	if err != nil {
		return err
	}
	return os.WriteFile(archive, content, 0o644)
}
