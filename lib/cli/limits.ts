/** Room for the largest house-rule file as `rules`. */
export const MAX_LINE_LENGTH = 1_000_000;
/** Twenty cards, and raises far past the highest target. */
export const MAX_LIST_LENGTH = 200;
/** An error may quote its input. */
export const MAX_MESSAGE_LENGTH = 1000;
