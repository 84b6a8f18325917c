import type { SetupProblem } from '../../store/errors.ts';
import { phrases } from '../../text/phrases.ts';

type Remedies = Record<SetupProblem, (cause: string) => string>;

const VISUAL_CPP = 'https://aka.ms/vs/17/release/vc_redist.x64.exe';
const CREATE = "CREATE DATABASE prival OWNER prival ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0;";

export const setupWords = phrases<Remedies>({
  en: {
    'no-sqlite': (cause) =>
      [
        `SQLite’s library cannot be loaded on this computer (${cause}).`,
        `- On Windows, install Microsoft’s Visual C++ runtime: ${VISUAL_CPP}`,
        '- On Windows with an Arm processor, also install the x64 build of Node.js, then install Prival again.',
        '- If Prival’s folder came from another computer, delete node_modules in it and install again.',
        '- Or keep the data in PostgreSQL: --data postgres://…',
      ].join('\n'),
    'not-utf8': (encoding) =>
      `This database’s encoding is ${encoding}, and Prival needs UTF8. Nothing was written to it. Make another: ${CREATE}`,
    'no-grant': (user) =>
      `The user ${user} may not create tables in this database. Connect to it as its owner and run: GRANT USAGE, CREATE ON SCHEMA public TO "${user}";`,
    'untrusted-certificate': (cause) =>
      `The database’s certificate is not trusted (${cause}). End the address with ?sslmode=verify-full&sslrootcert=FILE, naming its authority’s certificate, or with ?sslmode=no-verify to encrypt without checking.`,
  },
  ru: {
    'no-sqlite': (cause) =>
      [
        `На этом компьютере не загружается библиотека SQLite (${cause}).`,
        `- В Windows установите среду выполнения Microsoft Visual C++: ${VISUAL_CPP}`,
        '- В Windows на процессоре Arm поставьте ещё и Node.js для x64, а затем переустановите «Привал».',
        '- Если папка «Привала» скопирована с другого компьютера, удалите в ней node_modules и повторите установку.',
        '- Или храните данные в PostgreSQL: --data postgres://…',
      ].join('\n'),
    'not-utf8': (encoding) =>
      `Кодировка этой базы данных — ${encoding}, а «Привалу» нужна UTF8. В неё ничего не записано. Создайте другую: ${CREATE}`,
    'no-grant': (user) =>
      `Пользователю ${user} нельзя создавать таблицы в этой базе данных. Подключитесь к ней как владелец и выполните: GRANT USAGE, CREATE ON SCHEMA public TO "${user}";`,
    'untrusted-certificate': (cause) =>
      `Сертификат базы данных не прошёл проверку (${cause}). Допишите к адресу ?sslmode=verify-full&sslrootcert=ФАЙЛ с сертификатом удостоверяющего центра или ?sslmode=no-verify, чтобы шифровать без проверки.`,
  },
});
