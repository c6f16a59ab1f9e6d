-- A scores.db as the first release wrote it. It must never change.
BEGIN TRANSACTION;
CREATE TABLE "migrations" ("version" integer primary key, "applied_at" text not null);
INSERT INTO "migrations" VALUES(1,'2026-12-25T14:33:04.329Z');
CREATE TABLE "scores" ("id" text not null primary key, "game" text not null, "board" text not null, "player" text not null, "name" text not null, "score" integer not null, "duration_ms" integer not null, "ended_at" text not null, "record" text not null);
INSERT INTO "scores" VALUES('00000000-0000-4000-8000-000000000001','peanuts','peanuts','door:harbour lights/ada','Ada',52,61000,'2026-03-01T21:00:00.000Z','{"format":1,"game":"peanuts","engine":1,"setup":{"deal":1},"moves":["turn"],"at":[900]}');
INSERT INTO "scores" VALUES('00000000-0000-4000-8000-000000000002','peanuts','peanuts','door:harbour lights/zoë o''hara','Zoë O''Hara',31,122000,'2026-03-02T21:00:00.000Z','{"format":1,"game":"peanuts","engine":1,"setup":{"deal":2},"moves":["turn"],"at":[900]}');
INSERT INTO "scores" VALUES('00000000-0000-4000-8000-000000000003','peanuts','peanuts','door:harbour lights/ada','Ada',20,183000,'2026-03-03T21:00:00.000Z','{"format":1,"game":"peanuts","engine":1,"setup":{"deal":3},"moves":["turn"],"at":[900]}');
INSERT INTO "scores" VALUES('00000000-0000-4000-8000-000000000004','13out','13out/draw1','door:harbour lights/bob','Bob',52,244000,'2026-03-04T21:00:00.000Z','{"format":1,"game":"13out","engine":1,"setup":{"deal":617,"draw":"draw1","rules":"manual"},"moves":["turn"],"at":[900]}');
CREATE INDEX "scores_by_score" on "scores" ("board", "score", "ended_at");
CREATE INDEX "scores_by_time" on "scores" ("board", "ended_at");
COMMIT;
