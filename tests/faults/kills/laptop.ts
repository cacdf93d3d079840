import { cpSync, mkdirSync, readdirSync, rmSync, watch } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import WebSocket from 'ws'
import { DATABASE_FILE } from '../../../electron/store/backups/live-file'
import { greeted, tokenOf } from '../../electron/page-end'
import { spawnServer } from '../../electron/server-process'

export function reading(file, work) {
  const db = new Database(file, { fileMustExist: true })
  try {
    return work(db)
  } finally {
    db.close()
  }
}

/** A data folder and a temporary folder of its own, and the `close-call serve` that runs on them. */
export class Laptop {
  /** The backups that have been shown to restore. */
  restored = new Set()

  constructor(cli, root) {
    const [data, temporary] = [join(root, 'data'), join(root, 'temporary')]
    const [file, shelf] = [join(data, DATABASE_FILE), join(data, 'backups')]
    Object.assign(this, { cli, root, data, temporary, file, shelf })
    for (const folder of [shelf, temporary]) mkdirSync(folder, { recursive: true })
  }

  /** Settles once the referee's panel is connected. */
  async start() {
    const folders = { TMPDIR: this.temporary, TEMP: this.temporary }
    // Compiling the bundle is most of a start, and there are hundreds.
    const cache = { NODE_COMPILE_CACHE: join(dirname(this.root), 'compiled') }
    const command = [process.execPath, this.cli, 'serve', '--port', '0', '--data', this.data]
    this.host = spawnServer(command, { env: { ...process.env, ...folders, ...cache } })
    this.url = (await this.host.addresses).referee
    const socket = new WebSocket(`ws://${new URL(this.url).host}/ws`)
    this.referee = await greeted(socket, { type: 'hello', token: tokenOf(this.url) })
  }

  /** False until it is started, and from the moment that it is killed. */
  get running() {
    return this.host?.child.killed === false
  }

  async kill() {
    await this.host?.stop('SIGKILL')
  }

  /** The body of the answer to one of the referee's routes, with `body` posted if there is one. */
  async call(path, body) {
    const headers = { Authorization: `Bearer ${tokenOf(this.url)}` }
    const method = body ? 'POST' : 'GET'
    const response = await fetch(new URL(path, this.url), { method, headers, body })
    const answer = Buffer.from(await response.arrayBuffer())
    if (!response.ok) throw new Error(`${path} was refused: ${answer}`)
    return answer
  }

  /** Settles when a file of such a name next comes or changes in a folder. */
  async touches(folder, pattern) {
    const watcher = watch(folder)
    await new Promise((resolve) => {
      watcher.on('change', (_, name) => pattern.test(name) && resolve())
      this.host.ended.then(resolve)
    })
    watcher.close()
  }

  /** Reads what a kill left from a copy, so that it is still the host that has to recover it. */
  remains(work) {
    const copy = join(this.root, 'remains')
    rmSync(copy, { recursive: true, force: true })
    for (const name of readdirSync(this.data).filter((name) => /\.db(-wal)?$/.test(name))) {
      cpSync(join(this.data, name), join(copy, name))
    }
    return reading(join(copy, DATABASE_FILE), work)
  }

  /** The files that work in progress keeps. */
  drafts() {
    const beside = [this.data, this.shelf].flatMap((folder) => readdirSync(folder))
    return [...beside.filter((name) => name.includes('.partial')), ...readdirSync(this.temporary)]
  }
}
