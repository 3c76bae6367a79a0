// Package version gives hanoi-cli the version in FyneApp.toml, which Go cannot
// embed from another folder. Run go generate after changing it; a test checks that.
package version

//go:generate sh -c "sed -n 's/^ *Version *= *\"\\(.*\\)\"/\\1/p' ../../FyneApp.toml | tr -d '\\n' > number.txt"

import _ "embed" // for Number

// Number is the version, such as "1.0.0".
//
//go:embed number.txt
var Number string
