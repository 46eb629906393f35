// Package countdown bounds a search that only knows contexts by a count, which is the same on every machine.
package countdown

import "context"

// Context ends once its Err has been called so many times.
type Context struct {
	context.Context
	Left  int   // calls
	Cause error // what Err returns after those
}

// Err counts a call. Until none is left, it is that of the context within.
func (c *Context) Err() error {
	if c.Left--; c.Left < 0 {
		return c.Cause
	}
	return c.Context.Err()
}
