-- The person ran a disabled trigger by hand, so its being disabled does not end this occurrence's tries.
ALTER TABLE occurrences ADD COLUMN while_disabled INTEGER NOT NULL DEFAULT 0;
