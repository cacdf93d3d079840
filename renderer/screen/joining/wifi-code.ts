import type { Wifi } from '@shared/protocol/devices'

const escaped = (text: string): string => text.replace(/[\\;,:"]/g, '\\$&')

/** What a QR code holds, for a phone's camera to join the network. WPA stands for its successors too. */
export function wifiCode({ name, password }: Wifi): string {
  return password
    ? `WIFI:T:WPA;S:${escaped(name)};P:${escaped(password)};;`
    : `WIFI:T:nopass;S:${escaped(name)};;`
}
