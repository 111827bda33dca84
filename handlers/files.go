package handlers

import (
	"mime"
	"path"

	"github.com/go-chi/chi/v5"

	"minefield/web/static"
)

func asset(r *request) (answer, error) {
	name := chi.URLParam(r.Request, "name")
	data, exact, err := static.Read(name)
	if err != nil {
		return answer{}, errNotFound
	}
	return answer{file: data, fileType: mime.TypeByExtension(path.Ext(name)), immutable: exact}, nil
}

func health(*request) (answer, error) {
	return answer{file: []byte("ok\n"), fileType: typeText}, nil
}
