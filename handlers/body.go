package handlers

import (
	"errors"
	"maps"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
	"time"

	"minefield/handlers/form"
)

// These limits are in bytes. Escaping can treble a paste, so a body may be that much longer.
const (
	maxBody      = 8 << 10
	maxPaste     = 256 << 10
	maxTableBody = 3*maxPaste + maxBody
	maxChatBody  = 7 << 20
)

const uploadTimeout = time.Minute

// readForm fills r.Form. Even if it fails, r.Form holds the query.
func (r *request) readForm() error {
	if !r.isPost() {
		r.Form = form.Query(r.URL.RawQuery)
		return nil
	}
	r.Form = r.URL.Query()
	switch path := r.path(); {
	case path == "/table" || strings.HasSuffix(path, "/review"):
		return r.readBody(maxTableBody, errPasteTooLarge)
	case path == standingsPath:
		return r.readUpload()
	}
	return r.readBody(maxBody, errTooLarge)
}

// readUpload reads a body that may be large, and slow to arrive.
func (r *request) readUpload() error {
	if r.ContentLength < 0 || maxPaste < r.ContentLength && r.ContentLength <= maxChatBody {
		if err := r.acquire(r.limiters.uploads); err != nil {
			return err
		}
	}
	// These fail only for a writer with no connection, which has no deadlines either.
	connection := http.NewResponseController(r.w)
	_ = connection.SetReadDeadline(time.Now().Add(uploadTimeout))
	_ = connection.SetWriteDeadline(time.Now().Add(2 * uploadTimeout))
	return r.readBody(maxChatBody, errChatTooLarge)
}

func (r *request) readBody(limit int64, tooLarge *problem) (err error) {
	r.Body = http.MaxBytesReader(r.w, r.Body, limit)
	switch mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
	case r.ContentLength == 0:
	case r.ContentLength > limit:
		return tooLarge
	case mediaType == "application/x-www-form-urlencoded":
		err = r.ParseForm()
	case mediaType == "multipart/form-data":
		err = r.ParseMultipartForm(limit) // A file within the limit is never written to disk.
	default:
		return errNotAForm
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return tooLarge
	} else if errors.Is(err, multipart.ErrMessageTooLarge) {
		return errTooManyParts
	} else if err != nil {
		return errBadForm
	}
	maps.Copy(r.Form, r.PostForm)
	return nil
}
