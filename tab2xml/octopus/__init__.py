"""Search, context, extend and union over a lake of tables, after Octopus (Cafarella, Halevy and Khoussainova)."""
