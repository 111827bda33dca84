// Package templates draws the pages. Each page is one component that takes one
// view struct. A view of a live game holds no mines, so no page can leak them.
package templates
