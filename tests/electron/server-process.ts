import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'

/**
 * Runs a server that starts by printing lines of `name address`, as `close-call serve` does.
 * `addresses` gives them by name once `last` has come, and fails if the server ends first.
 */
export function spawnServer([program, ...args], options = {}, last = 'phone') {
  const child = spawn(program, args, options)
  const ended = Promise.all([once(child, 'close'), child.stderr.toArray()]).then(
    ([[status], notices]) => ({ status, stderr: notices.join('') }),
  )

  const lines = []
  const addresses = new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      lines.push(line)
      if (line.startsWith(`${last} `)) resolve(Object.fromEntries(lines.map(nameAndAddress)))
    })
    ended.then(({ stderr }) => reject(new Error(`The command ended: ${stderr}`)), reject)
  })

  function stop(signal) {
    child.kill(signal)
    return ended
  }
  return { child, lines, addresses, ended, stop }
}

const nameAndAddress = (line) => line.split(' ')
