// Package e2e tests the built program in a real window under Xvfb. It is driven by
// xdotool, and read through the window's title and the probe in ui/probe.go.
package e2e
