import type { MigrationInterface, QueryRunner } from 'typeorm';

export class RepeatedPosts1798230000000 implements MigrationInterface {
  async up(queryRunner: QueryRunner): Promise<void> {
    await queryRunner.query(`
      ALTER TABLE operator_actions ADD post_key text, ADD led_to text;
      CREATE UNIQUE INDEX operator_actions_post ON operator_actions (post_key) WHERE post_key IS NOT NULL`);
  }

  async down(queryRunner: QueryRunner): Promise<void> {
    await queryRunner.query('ALTER TABLE operator_actions DROP post_key, DROP led_to');
  }
}
