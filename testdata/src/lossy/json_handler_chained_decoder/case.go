package c

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
)

// Create answers with the posted record and its status.
func Create(w http.ResponseWriter, r *http.Request) {
	record := map[string]any{}
	if err := json.NewDecoder(r.Body).Decode(&record); err != nil && !errors.Is(err, io.EOF) { // want "jsonnumber/encoded strict"
		http.Error(w, "bad body", http.StatusBadRequest)
		return
	}
	record["status"] = "new"
	json.NewEncoder(w).Encode(record)
}
