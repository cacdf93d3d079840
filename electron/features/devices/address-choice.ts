import type { NetworkInterfaceInfo } from 'node:os'
import type { Address, AddressKind } from '@shared/protocol/phones'

export type Interfaces = NodeJS.Dict<
  Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>[]
>

type Signs = Partial<Record<'name' | 'mac' | 'address', RegExp>>

/**
 * The first kind with any sign that fits. Windows calls most adapters "Ethernet 2" or the like, so
 * there the maker's prefix in the MAC address is the only sign.
 */
const SIGNS: [AddressKind, Signs][] = [
  ['mobile', { name: /^(ww|rmnet|pdp_ip|cellular|mobile broadband)/i }],
  [
    'vpn',
    {
      name: /^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham\d)|vpn|tailscale|zerotier|hamachi|wireguard/i,
      // None at all, as a tunnel has; TAP-Windows; Cisco; GlobalProtect; Fortinet.
      mac: /^(00:00:00:00:00:00|00:ff:|00:05:9a|02:50:41|00:09:0f)/i,
    },
  ],
  [
    'virtual',
    {
      name: /^(docker|podman|cni|lx[cd]br|br-|veth(?!ernet)|virbr|vbox|vmnet|vnic)|virtualbox|vmware|^vEthernet \((default switch|wsl)/i,
      // The host's side of VirtualBox and of VMware; Hyper-V's private switches; Docker.
      mac: /^(0a:00:27|00:50:56:c0|00:15:5d|02:42:)/i,
      // VirtualBox, macOS's own virtual machines, and Parallels.
      address: /^(192\.168\.(56|64)\.1|10\.(211\.55|37\.129)\.2)$/,
    },
  ],
  ['link-local', { address: /^169\.254\./ }],
  // What Windows, macOS and NetworkManager use when this machine shares its connection.
  ['hotspot', { name: /^bridge1\d\d/, address: /^(192\.168\.137|10\.42\.0)\.1$/ }],
  ['wifi', { name: /^(wl|wi-?fi|wireless)/i }],
]

/**
 * Hyper-V moves a real adapter's address to its external switch. That usually has the adapter's MAC
 * address too, so one with another name is not taken for a private switch either.
 */
const EXTERNAL_SWITCH = /^vEthernet \(.*extern/i

/** The kinds that a phone in the room may reach, the likeliest first. */
const REACHABLE: AddressKind[] = ['wifi', 'wired', 'hotspot', 'link-local']
const ORDER: AddressKind[] = ['wifi', 'wired', 'hotspot', 'virtual', 'vpn', 'mobile', 'link-local']

/** This machine's IPv4 addresses, in the order that they are offered. */
export function rankAddresses(interfaces: Interfaces): Address[] {
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address, mac }) => ({ address, name, kind: kindOf({ name, mac, address }) })),
    )
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))
}

export function likeliestAddress(ranked: Address[]): Address | undefined {
  return ranked.find(({ kind }) => REACHABLE.includes(kind))
}

/** A pick follows its interface, which a router may give another address next week. */
export function pickedAddress(ranked: Address[], pick: Address | null): Address | undefined {
  const same = ranked.filter(({ name, kind }) => name === pick?.name && kind === pick.kind)
  return same.find(({ address }) => address === pick?.address) ?? same[0]
}

function kindOf({ name, mac, address }: Record<keyof Signs, string>): AddressKind {
  const fits = (signs: Signs): boolean =>
    Boolean(signs.name?.test(name) || signs.mac?.test(mac) || signs.address?.test(address))
  const possible = SIGNS.filter(([kind]) => kind !== 'virtual' || !EXTERNAL_SWITCH.test(name))
  return possible.find(([, signs]) => fits(signs))?.[0] ?? 'wired'
}
