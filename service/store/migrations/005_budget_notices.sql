-- The day on which the person was last told that this budget is spent.
ALTER TABLE budgets ADD COLUMN noticed_on TEXT NOT NULL DEFAULT '';
