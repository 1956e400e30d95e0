import type { Migration } from '../sql/driver.ts';

// A machine's use points to a launch, and a launch to a server and a tree, so what machines share is stored once.
// None of these tables goes into a snapshot.
export const FLEET_MIGRATIONS: Migration[] = [
  (dialect) => {
    const text = dialect === 'sqlite' ? 'TEXT' : 'TEXT COLLATE "C"';
    const clustered = dialect === 'sqlite' ? 'WITHOUT ROWID' : '';
    return `
      CREATE TABLE census_fleet_machines (id ${text} PRIMARY KEY, key_id TEXT NOT NULL, name ${text} NOT NULL,
        first_seen BIGINT NOT NULL, last_seen BIGINT NOT NULL) ${clustered};
      CREATE INDEX census_fleet_machines_by_name ON census_fleet_machines (name);
      CREATE INDEX census_fleet_machines_by_time ON census_fleet_machines (last_seen);
      CREATE TABLE census_fleet_uses (launch ${text} NOT NULL, id ${text} NOT NULL, machine ${text} NOT NULL,
        project ${text} NOT NULL, locked INTEGER NOT NULL, guarded INTEGER NOT NULL, first_seen BIGINT NOT NULL,
        last_seen BIGINT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (launch, id)) ${clustered};
      CREATE INDEX census_fleet_uses_by_machine ON census_fleet_uses (machine, project);
      CREATE INDEX census_fleet_uses_by_time ON census_fleet_uses (last_seen);
      CREATE TABLE census_fleet_launches (id ${text} PRIMARY KEY, tree ${text} NOT NULL, server ${text} NOT NULL,
        decision ${text} NOT NULL, is_new INTEGER NOT NULL, body TEXT NOT NULL);
      CREATE INDEX census_fleet_launches_by_tree ON census_fleet_launches (tree);
      CREATE INDEX census_fleet_launches_by_server ON census_fleet_launches (server, id);
      CREATE INDEX census_fleet_launches_by_decision ON census_fleet_launches (decision, id);
      CREATE INDEX census_fleet_launches_new ON census_fleet_launches (id) WHERE is_new = 1;
      CREATE TABLE census_fleet_servers (id ${text} PRIMARY KEY, name ${text} NOT NULL, host ${text},
        complete INTEGER NOT NULL, listed ${text}, outcome TEXT, tools TEXT, body TEXT NOT NULL);
      CREATE TABLE census_fleet_trees (id ${text} PRIMARY KEY, body TEXT NOT NULL);
      CREATE TABLE census_fleet_packages (id ${text} PRIMARY KEY, subject ${text} NOT NULL, outcome TEXT,
        body TEXT NOT NULL) ${clustered};
      CREATE INDEX census_fleet_packages_by_subject ON census_fleet_packages (subject);
      CREATE TABLE census_fleet_tree_packages (package ${text} NOT NULL, tree ${text} NOT NULL,
        PRIMARY KEY (package, tree)) ${clustered};
      CREATE TABLE census_fleet_causes (cause ${text} NOT NULL, launch ${text} NOT NULL,
        PRIMARY KEY (cause, launch)) ${clustered};
      CREATE INDEX census_fleet_causes_by_launch ON census_fleet_causes (launch);
      CREATE TABLE census_fleet_round (number BIGINT NOT NULL, at BIGINT, policies TEXT);
      INSERT INTO census_fleet_round VALUES (0, NULL, NULL);
      CREATE TABLE census_fleet_alerts (id ${text} PRIMARY KEY, at BIGINT NOT NULL, due_at BIGINT,
        attempts INTEGER NOT NULL, delivered_at BIGINT, body TEXT NOT NULL);
      CREATE INDEX census_fleet_alerts_due ON census_fleet_alerts (due_at)`;
  },
];
