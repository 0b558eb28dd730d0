/** Something in the present database cannot be moved to the one that was built in bulk. The message says what. */
export class CannotCarry extends Error {}
