import type { Proxies } from '../../chat/delivery/settings.ts';

const THIS_COMPUTER = 'localhost,127.0.0.1,[::1]';

/** Reads the usual variables, in either case. `unusable` names those that are no proxy's address, and are left out. */
export function proxiesOf(env: NodeJS.ProcessEnv): { readonly proxies: Proxies; readonly unusable: readonly string[] } {
  const unusable: string[] = [];
  const variable = (name: string): string => (env[name.toLowerCase()] || env[name] || '').trim();
  function address(name: string): string {
    const text = variable(name);
    if (!text) return '';
    // As for curl, an address with no scheme is HTTP. A SOCKS proxy always gets the name to resolve, as with `socks5h`.
    const url = text.includes('://') ? text.replace(/^socks5h:/i, 'socks5:') : `http://${text}`;
    if (/^(https?|socks5?):/i.test(url) && URL.canParse(url)) return url;
    unusable.push(name);
    return '';
  }
  const [http, https, all] = [address('HTTP_PROXY'), address('HTTPS_PROXY'), address('ALL_PROXY')];
  const direct = variable('NO_PROXY');
  const noProxy = direct === '*' ? direct : `${direct},${THIS_COMPUTER}`;
  return { proxies: { httpProxy: http || all, httpsProxy: https || all, noProxy }, unusable };
}
