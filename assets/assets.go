// Package assets embeds the icon and the message catalogues.
package assets

import "embed"

// Icon is the program's icon, a PNG rendered from icon.svg.
//
//go:embed icon.png
var Icon []byte

// Messages holds one catalogue for each language, as messages/LANGUAGE.toml.
//
//go:embed messages/*.toml
var Messages embed.FS
