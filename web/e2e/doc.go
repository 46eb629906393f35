// Package e2e tests and measures the built app in real browsers. Its files
// have the build tag "browser"; build.sh finds the tools that they need.
package e2e
