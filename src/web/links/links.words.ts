import { phrases } from '../../text/phrases.ts';

export const linkWords = phrases({
  en: {
    link: 'Link',
    copy: 'Copy the link',
    share: 'Share',
    qr: 'QR code of the link',
    loopback:
      'This address opens only on this computer. To let phones in, start the server with “npm start”, or give it a public address.',
    address: 'This computer’s address',
    addressHint: 'If a phone cannot open the link, choose the Wi-Fi’s address.',
  },
  ru: {
    link: 'Ссылка',
    copy: 'Скопировать ссылку',
    share: 'Поделиться',
    qr: 'QR-код ссылки',
    loopback:
      'Этот адрес открывается только на этом компьютере. Чтобы пустить телефоны, запустите сервер командой «npm start» или задайте ему внешний адрес.',
    address: 'Адрес этого компьютера',
    addressHint: 'Если телефон не открывает ссылку, выберите адрес в сети Wi-Fi.',
  },
});
