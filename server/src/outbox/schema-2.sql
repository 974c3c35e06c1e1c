-- The code of the language that the form was in. PostgreSQL takes this step too.
ALTER TABLE feedback ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
