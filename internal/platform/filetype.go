package platform

// Registration makes a double click on a kind of file open it in this program, for this user.
type Registration interface {
	Registered() bool
	Register(on bool) error
}
