package form

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
)

// maxUnzipped is the most text, in bytes, that a chat's zips may hold together.
const maxUnzipped = 32 << 20

// These are the reasons that a zip cannot be read.
var (
	ErrZipDamaged  = errors.New("the zip is damaged")
	ErrZipLocked   = errors.New("the zip has a password")
	ErrZipNoText   = errors.New("the zip holds no text")
	ErrZipTooLarge = errors.New("the zip holds too much text")
)

var textExtensions = []string{".txt", ".json", ".html", ".htm", ".csv", ".md", ".log"}

// ReadFile reads an exported chat, which is a text or a zip of texts.
func (c *Chat) ReadFile(ctx context.Context, file *io.SectionReader) error {
	var signature [4]byte
	_, _ = file.ReadAt(signature[:], 0) // A file that is too short for one is text.
	if s := string(signature[:]); s != "PK\x03\x04" && s != "PK\x05\x06" {
		return c.ReadText(ctx, file)
	}
	archive, err := zip.NewReader(file, file.Size())
	if err != nil {
		return ErrZipDamaged
	}
	members, err := c.textsIn(archive)
	if err != nil {
		return err
	}
	for _, member := range members {
		if err := c.readMember(ctx, member); err != nil {
			return err
		}
	}
	return nil
}

// textsIn returns a zip's text files by name, which is by date in Slack's export. It can go
// by the sizes that they claim, because package zip refuses to read past those.
func (c *Chat) textsIn(archive *zip.Reader) (members []*zip.File, err error) {
	const encrypted = 1
	for _, member := range archive.File {
		name := strings.ToLower(path.Base(member.Name))
		switch {
		case !slices.Contains(textExtensions, path.Ext(name)) || strings.HasPrefix(name, "._"): // A Mac adds a "._" file for each one.
			continue
		case member.Flags&encrypted != 0:
			return nil, ErrZipLocked
		case member.UncompressedSize64 > maxUnzipped-c.unzipped:
			return nil, ErrZipTooLarge
		}
		members, c.unzipped = append(members, member), c.unzipped+member.UncompressedSize64
	}
	if members == nil {
		return nil, ErrZipNoText
	}
	slices.SortStableFunc(members, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	return members, nil
}

func (c *Chat) readMember(ctx context.Context, member *zip.File) error {
	text, err := member.Open()
	if err != nil {
		return ErrZipDamaged
	}
	defer text.Close()
	if err := c.ReadText(ctx, text); err != nil {
		return cmp.Or(ctx.Err(), ErrZipDamaged)
	}
	return nil
}
