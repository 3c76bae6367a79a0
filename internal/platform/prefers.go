package platform

// What a user may ask of every page, as media queries for Prefers.
const (
	ReducedMotion = "(prefers-reduced-motion: reduce)"
	MoreContrast  = "(prefers-contrast: more)"
)
