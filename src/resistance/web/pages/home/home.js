import "../board/board.js";
import "../record/record.js";
