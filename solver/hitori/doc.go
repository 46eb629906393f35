// Package hitori checks, solves, explains and generates Hitori puzzles.
//
// The rules: shade cells so that no number repeats among the white cells of a
// row or column, no two shaded cells share an edge, and all the white cells are
// connected. Solutions are counted by those three alone, so a number that does
// not repeat may be shaded too.
//
// README.md argues why the search is complete, and gives its cost.
package hitori
