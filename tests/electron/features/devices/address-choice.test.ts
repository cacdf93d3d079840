import { expect, test } from 'vitest'
import {
  likeliestAddress,
  pickedAddress,
  rankAddresses,
} from '../../../../electron/features/devices/address-choice'
import { machine } from '../../host/phones/machine'

const NO_MAC = '00:00:00:00:00:00'
const VIRTUALBOX = ['Ethernet 2', '192.168.56.1', '0a:00:27:00:00:0c']
const WSL = ['vEthernet (WSL (Hyper-V firewall))', '172.22.16.1', '00:15:5d:1f:45:25']
const DOCKER = ['docker0', '172.17.0.1', '02:42:8c:11:22:33']
const WIFI = ['Wi-Fi', '192.168.1.20']

test.each([
  ['Windows with VirtualBox and WSL', [VIRTUALBOX, WSL, WIFI], '192.168.1.20'],
  [
    'VirtualBox known by address alone',
    [VIRTUALBOX.slice(0, 2), ['Ethernet', '10.0.0.5']],
    '10.0.0.5',
  ],
  [
    'VirtualBox known by MAC alone',
    [
      ['Ethernet 3', '192.168.99.1', '0A:00:27:00:00:26'],
      ['Ethernet', '10.0.0.5'],
    ],
    '10.0.0.5',
  ],
  [
    'Windows in Chinese, with a VPN that looks like Ethernet',
    [
      ['以太网 2', '10.200.4.7', '00:05:9a:3c:7a:00'],
      ['以太网', '192.168.0.8'],
    ],
    '192.168.0.8',
  ],
  [
    'Windows with VMware and its own hotspot',
    [
      ['VMware Network Adapter VMnet8', '192.168.220.1', '00:50:56:c0:00:08'],
      ['Local Area Connection* 10', '192.168.137.1'],
      ['WLAN', '192.168.178.31'],
    ],
    '192.168.178.31',
  ],
  [
    'a Mac with Tailscale and Parallels',
    [
      ['utun4', '100.101.7.3', NO_MAC],
      ['bridge100', '10.211.55.2'],
      ['en0', '172.20.10.2'],
    ],
    '172.20.10.2',
  ],
  [
    'a Mac that is the hotspot',
    [
      ['en5', '169.254.3.9'],
      ['bridge100', '192.168.2.1'],
    ],
    '192.168.2.1',
  ],
  [
    'Linux with Docker, libvirt and a tunnel under a name of its own',
    [DOCKER, ['virbr0', '192.168.122.1'], ['office', '10.8.0.2', NO_MAC], ['enp3s0', '10.1.1.4']],
    '10.1.1.4',
  ],
  [
    'Wi-Fi and a cable',
    [
      ['eth0', '10.1.1.4'],
      ['wlp2s0', '192.168.1.20'],
    ],
    '192.168.1.20',
  ],
  [
    'Wi-Fi that got no address',
    [
      ['wlan0', '169.254.8.1'],
      ['eth0', '10.1.1.4'],
    ],
    '10.1.1.4',
  ],
  ['Hyper-V’s external switch', [WSL, ['vEthernet (External)', '10.0.0.5']], '10.0.0.5'],
  [
    'an external switch with one of Hyper-V’s own MAC addresses',
    [WSL, ['vEthernet (External Virtual Switch)', '10.0.0.5', '00:15:5d:00:01:02']],
    '10.0.0.5',
  ],
  [
    'an external switch under another name, beside private ones',
    [
      ['vEthernet (Default Switch)', '172.17.80.1'],
      ['vEthernet (Lab)', '192.168.9.1', '00:15:5d:00:01:03'],
      ['vEthernet (Café)', '10.0.0.5'],
    ],
    '10.0.0.5',
  ],
  ['a network with no router', [DOCKER, ['eth0', '169.254.8.1']], '169.254.8.1'],
  ['mobile data alone', [['Cellular', '10.64.3.2']], undefined],
  ['nothing but virtual networks', [VIRTUALBOX, WSL, DOCKER], undefined],
  ['no network', [], undefined],
])('the address for phones on %s', (_, adapters, wanted) => {
  expect(likeliestAddress(rankAddresses(machine(...adapters)))?.address).toBe(wanted)
})

test('every other address is offered, with link-local last and neither loopback nor IPv6', () => {
  const adapters = [['en5', '169.254.3.9'], ['tun0', '10.8.0.2'], VIRTUALBOX, WIFI]
  const kinds = rankAddresses(machine(...adapters)).map(({ kind }) => kind)
  expect(kinds).toEqual(['wifi', 'virtual', 'vpn', 'link-local'])
})

test('a pick follows its interface to a new address, and lapses when that is gone or has none', () => {
  const pick = { name: 'Ethernet', address: '10.0.0.5', kind: 'wired' }
  const among = (...adapters) => pickedAddress(rankAddresses(machine(...adapters)), pick)?.address
  expect(among(WIFI, ['Ethernet', '10.0.0.9'])).toBe('10.0.0.9')
  expect(among(WIFI)).toBeUndefined()
  expect(among(WIFI, ['Ethernet', '169.254.0.9'])).toBeUndefined()
})
