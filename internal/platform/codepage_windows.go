package platform

import "golang.org/x/sys/windows"

func oemCodePage() int {
	page, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetOEMCP").Call()
	return int(page)
}
