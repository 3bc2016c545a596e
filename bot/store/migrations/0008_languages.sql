-- Where it is set, this wins over `language`, which follows Discord.
ALTER TABLE users ADD COLUMN chosen_language TEXT;
ALTER TABLE servers ADD COLUMN chosen_language TEXT;
