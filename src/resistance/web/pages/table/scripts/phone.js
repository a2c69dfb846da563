// A table's page on a phone.
import "./table.js";
import "../../replay/awards.js";
