// Command app is the page's WebAssembly. It must not mention app.Handler,
// which would add a megabyte, nor import the solving code, which is the worker's.
package main

import "github.com/pencilmark/pencilmark/app/internal/ui"

// version is set by the build.
var version = "dev"

func main() { ui.Run(version) }
