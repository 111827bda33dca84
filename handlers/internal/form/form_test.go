package form_test

import (
	"strings"
	"testing"

	"minefield/handlers/internal/form"
)

func TestYesAndNo(t *testing.T) {
	for want, texts := range map[bool]string{true: "1 t T true TRUE On yes", false: "0 f F false False OFF no"} {
		for text := range strings.FieldsSeq(texts + " \u200b") {
			if got, ok := form.Bool(" "+text+"\n", want); got != want || !ok {
				t.Errorf("%q is %t, %t", text, got, ok)
			}
		}
	}
	if _, ok := form.Bool("maybe", true); ok {
		t.Error("maybe was accepted")
	}
}
