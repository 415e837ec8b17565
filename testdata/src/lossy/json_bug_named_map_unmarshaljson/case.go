// `{"id":9007199254740993}` read into a Column comes back as {"id":9007199254740992}; right is ...993.
package namedmapunmarshaljson

import (
	"database/sql/driver"
	"encoding/json"
)

type Column map[string]any

func (c *Column) UnmarshalJSON(doc []byte) error {
	m := map[string]any{}
	err := json.Unmarshal(doc, &m) // want "jsonnumber/encoded strict"
	*c = Column(m)
	return err
}
func (c Column) MarshalJSON() ([]byte, error) { return json.Marshal(map[string]any(c)) }
func (c Column) Value() (driver.Value, error) {
	out, err := c.MarshalJSON()
	return string(out), err
}
