package platform

import (
	"errors"

	"golang.org/x/sys/windows/registry"
)

// registryText returns a value, or "" if it cannot be read.
func registryText(root registry.Key, path, name string) string {
	key, err := registry.OpenKey(root, path, registry.QUERY_VALUE)
	if err != nil {
		return ""
	}
	defer func() { _ = key.Close() }() // It was only read.
	text, _, _ := key.GetStringValue(name)
	return text
}

// registryKeys returns the paths of the keys below one, as far as they can be read.
func registryKeys(root registry.Key, path string) []string {
	key, err := registry.OpenKey(root, path, registry.ENUMERATE_SUB_KEYS)
	if err != nil {
		return nil
	}
	defer func() { _ = key.Close() }() // It was only read.
	paths, _ := key.ReadSubKeyNames(0)
	for i, name := range paths {
		paths[i] = path + `\` + name
	}
	return paths
}

func setRegistryText(root registry.Key, path, name, text string) error {
	key, _, err := registry.CreateKey(root, path, registry.SET_VALUE)
	if err != nil {
		return err
	}
	return errors.Join(key.SetStringValue(name, text), key.Close())
}
