// Package e2e tests the built program from outside: in a real window under
// Xvfb, driven by xdotool and read through the window's title.
package e2e
