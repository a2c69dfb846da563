// A table's page on a phone.
import "./table.js";
import "../../replay/awards.js";
import "../../review/at_the_table.js";
