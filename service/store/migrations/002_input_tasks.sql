-- The first line of the message or the mail, which outlives `text` to name the input's turns.
ALTER TABLE inputs ADD COLUMN task TEXT;
