package controller

import (
	"bytes"
	_ "embed"
	"html/template"

	"hanoi/internal/locale"
	"hanoi/internal/wording"
)

//go:embed certificate.html
var certificateTemplate string

// CertificatePage returns the page to print for eight disks solved without help. Certificate must be allowed.
func (c *Controller) CertificatePage() []byte {
	var page bytes.Buffer
	err := template.Must(template.New("").Parse(certificateTemplate)).Execute(&page, struct {
		wording.Words
		Name, Date string
	}{c.words(), c.Profile.Name(), locale.Date(c.graduation().Date)})
	if err != nil {
		panic(err) // The template is built in, and a test runs it.
	}
	return page.Bytes()
}
