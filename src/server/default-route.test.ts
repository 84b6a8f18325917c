import { expect, test } from 'vitest';
import { rankAddresses } from './addresses.ts';
import { defaultRoutesIn } from './default-route.ts';

const adapters = (addresses) =>
  Object.fromEntries(
    Object.entries(addresses).map(([name, address]) => [name, [{ address, family: 'IPv4', internal: false }]]),
  );
const ranked = (addresses, table, platform) =>
  rankAddresses(adapters(addresses), defaultRoutesIn(table, platform)).map(({ adapter }) => adapter);

const windows = (...routes) =>
  [
    'Активные маршруты:',
    'Сетевой адрес           Маска сети      Адрес шлюза       Интерфейс  Метрика',
    ...routes.map((route) => `          0.0.0.0          0.0.0.0     ${route}`),
    '     192.168.56.0    255.255.255.0         On-link      192.168.56.1    281',
    'Постоянные маршруты:',
    '          0.0.0.0          0.0.0.0     192.168.56.1       1',
  ].join('\r\n');

test('Windows: a virtual adapter with an innocent name gives way to the default route', () => {
  const addresses = { 'Ethernet 2': '192.168.56.1', Ethernet: '192.168.0.9', 'Беспроводная сеть': '10.0.0.7' };
  const table = windows('192.168.0.1    192.168.0.9    281', '10.0.0.1       10.0.0.7     35');
  expect(defaultRoutesIn(table, 'win32')).toEqual(['10.0.0.7', '192.168.0.9']);
  expect(ranked(addresses, table, 'win32')).toEqual(['Беспроводная сеть', 'Ethernet', 'Ethernet 2']);
});

test('Windows: a VPN’s default route is passed over, and that of a Hyper-V switch is not', () => {
  const addresses = { AmneziaVPN: '10.8.1.2', 'Ethernet 2': '192.168.56.1', 'vEthernet (External)': '192.168.1.20' };
  const table = windows('    On-link       10.8.1.2      5', '192.168.1.1   192.168.1.20     25');
  expect(ranked(addresses, table, 'win32')).toEqual(['vEthernet (External)', 'Ethernet 2', 'AmneziaVPN']);
});

test('Linux and macOS name the interface', () => {
  const linux = [
    'Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT',
    'enp0s8\t0038A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0',
    'enp0s9\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0',
    'wlp2s0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0',
  ].join('\n');
  expect(defaultRoutesIn(linux, 'linux')).toEqual(['wlp2s0']);
  expect(ranked({ enp0s8: '192.168.56.1', wlp2s0: '10.0.0.7' }, linux, 'linux')).toEqual(['wlp2s0', 'enp0s8']);
  const mac = [
    'Destination        Gateway            Flags               Netif Expire',
    'default            link#22            UCSg                utun4',
    'default            10.0.0.1           UGScIg                en0',
    '127                127.0.0.1          UCS                   lo0',
  ].join('\n');
  expect(ranked({ utun4: '10.8.0.2', en5: '192.168.56.1', en0: '10.0.0.7' }, mac, 'darwin')).toEqual([
    'en0',
    'en5',
    'utun4',
  ]);
});
