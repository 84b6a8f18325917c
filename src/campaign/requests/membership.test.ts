import { describe, expect, test } from 'vitest';
import { STORE_KINDS, useLocations } from '../../store/testing/locations.ts';
import { LIMITS } from '../limits.ts';
import { campaignsOf } from '../live/listing.ts';
import { denial, hostOn } from '../testing/host.ts';
import { claimPlace, enterLink, previewLink } from './entering.ts';
import { invite, listInvitations, reissueLink, withdrawInvitation } from './invitations.ts';

const locations = useLocations();
const roles = async (who) => (await who.view()).campaign.members.map(({ role }) => role);

describe.each(STORE_KINDS)('on %s', (kind) => {
  test('a reissued link moves one place, once, and opens none of the person’s other campaigns', async () => {
    const location = await locations.fresh(kind);
    const { table, campaigns, as } = await hostOn(location);
    const [here, elsewhere] = [await table(), await table()];
    const key = await reissueLink(await campaigns.open(here.id), 'm2', 'gm');
    expect(await previewLink(campaigns, key, undefined)).toMatchObject({ kind: 'seat', memberName: 'Ива' });
    await expect(enterLink(campaigns, key, 'oleg')).rejects.toMatchObject(denial('already-member'));
    const other = await hostOn(location);
    const uses = await Promise.allSettled([
      enterLink(campaigns, key, 'phone'),
      enterLink(other.campaigns, key, 'tablet'),
    ]);
    expect(uses.flatMap((use) => use.reason?.refusal.code ?? [])).toEqual(['dead-link']);
    const winner = uses[0].status === 'fulfilled' ? 'phone' : 'tablet';
    expect((await as(here.id, winner).view()).you.member).toBe('m2');
    expect((await campaignsOf(campaigns, winner)).map(({ id }) => id)).toEqual([here.id]);
    expect((await campaignsOf(campaigns, 'iva')).map(({ id }) => id)).toEqual([elsewhere.id]);
    await expect(here.iva.view()).rejects.toMatchObject(denial('no-campaign'));
    expect((await here.oleg.types()).slice(-2)).toEqual(['link-reissued', 'returned']);
  });

  test('a removed player is out in every process, and their invitation no longer works', async () => {
    const location = await locations.fresh(kind);
    const { table, campaigns } = await hostOn(location);
    const { id, gm, invitation } = await table();
    const elsewhere = (await hostOn(location)).as(id, 'iva');
    await elsewhere.view();
    await gm.keep({ type: 'remove', member: 'm2' });
    await expect(elsewhere.send({ type: 'roll' })).rejects.toMatchObject(denial('no-campaign'));
    await expect(enterLink(campaigns, invitation, 'iva', 'Ива')).rejects.toMatchObject(denial('dead-link'));
    await enterLink(campaigns, (await invite(campaigns, gm.caller, 'spectator')).key, 'iva', 'Ива');
    expect((await gm.view()).campaign).toMatchObject({
      formerMembers: [{ id: 'm2' }],
      members: [{}, {}, { id: 'm4', role: 'spectator' }],
    });
  });
});

test('the game master’s role is handed over or left to the app, and the secrets go with it', async () => {
  const { table, campaigns } = await hostOn(locations.folder());
  const { id, gm, iva } = await table();
  await gm.send({ type: 'plot', text: 'an ambush' });
  const stale = await reissueLink(await campaigns.open(id), 'm2', 'gm');
  await gm.keep({ type: 'set-role', member: 'm2', role: 'gm' });
  expect(await roles(gm)).toEqual(['player', 'gm', 'player']);
  expect([(await gm.view()).game.plot, (await iva.view()).game.plot]).toEqual([undefined, 'an ambush']);
  await expect(enterLink(campaigns, stale, 'phone')).rejects.toMatchObject(denial('dead-link'));
  await expect(reissueLink(await campaigns.open(id), 'm1', 'iva')).rejects.toMatchObject(denial('owners-link'));
  await expect(iva.keep({ type: 'remove', member: 'm3' })).rejects.toMatchObject(denial('owner-only'));
  await iva.keep({ type: 'set-role', member: 'm2', role: 'player' });
  expect((await gm.view()).game.guided).toBe(false);
});

test('the owner must hand the campaign over before leaving', async () => {
  const { gm, iva } = await (await hostOn(locations.folder())).table();
  await expect(gm.keep({ type: 'leave' })).rejects.toMatchObject(denial('owner-must-stay'));
  await gm.keep({ type: 'set-owner', member: 'm2' });
  await gm.keep({ type: 'leave' });
  await iva.keep({ type: 'rename', name: '__proto__' });
  await iva.keep({ type: 'rename-self', name: 'Ивушка' });
  expect(await iva.view()).toMatchObject({
    you: { owner: true },
    campaign: { name: '__proto__', members: [{ name: 'Ивушка' }, {}] },
  });
});

test('only the game master looks through another’s eyes, and sees just what they see', async () => {
  const { gm, iva } = await (await hostOn(locations.folder())).table();
  await gm.send({ type: 'plot', text: 'an ambush' });
  expect(await gm.view('m2')).toEqual(await iva.view());
  expect(await gm.view('public')).toEqual(await iva.view('public'));
  await expect(iva.view('m1')).rejects.toMatchObject(denial('forbidden'));
});

test('an invitation needs a name, admits a person once, and ends when withdrawn or old', async () => {
  const { table, campaigns, clock } = await hostOn(locations.folder());
  const { gm, invitation } = await table();
  await expect(enterLink(campaigns, invitation, 'new')).rejects.toMatchObject(denial('name-needed'));
  await enterLink(campaigns, invitation, 'iva', 'Twice');
  expect(await roles(gm)).toHaveLength(3);
  const second = await invite(campaigns, gm.caller, 'player');
  await withdrawInvitation(campaigns, gm.caller, second.id);
  await expect(previewLink(campaigns, second.key, undefined)).rejects.toMatchObject(denial('dead-link'));
  clock.now = second.expiresAt;
  await expect(enterLink(campaigns, invitation, 'new', 'Late')).rejects.toMatchObject(denial('dead-link'));
  expect(await listInvitations(campaigns, gm.caller)).toEqual([]);
});

test('members, invitations and a person’s campaigns stop at their limits', async () => {
  const { table, campaigns } = await hostOn(locations.folder());
  const { gm, invitation } = await table();
  for (let count = 3; count < LIMITS.members; count++) await enterLink(campaigns, invitation, `p${count}`, 'Гость');
  await expect(enterLink(campaigns, invitation, 'last', 'Гость')).rejects.toMatchObject(denial('too-many-members'));
  for (let count = 1; count < LIMITS.invitations; count++) await invite(campaigns, gm.caller, 'player');
  await expect(invite(campaigns, gm.caller, 'player')).rejects.toMatchObject(denial('too-many-invitations'));
  for (let count = 1; count < LIMITS.campaignsOfPerson; count++) await table();
  await expect(table()).rejects.toMatchObject(denial('too-many-campaigns'));
});

test('a role change leaves the others’ return links in force', async () => {
  const { table, campaigns, as } = await hostOn(locations.folder());
  const { id, gm } = await table();
  const key = await reissueLink(await campaigns.open(id), 'm3', 'gm');
  await gm.keep({ type: 'set-role', member: 'm2', role: 'gm' });
  await gm.keep({ type: 'set-role', member: 'm3', role: 'spectator' });
  await gm.keep({ type: 'set-owner', member: 'm2' });
  await enterLink(campaigns, key, 'phone');
  expect((await as(id, 'phone').view()).you.member).toBe('m3');
});

test('someone who joined twice leaves the second place by their return link, if they say so', async () => {
  const { table, campaigns, as } = await hostOn(locations.folder());
  const { id, invitation } = await table();
  await enterLink(campaigns, invitation, 'phone', 'Ива 2');
  const key = await reissueLink(await campaigns.open(id), 'm2', 'gm');
  expect(await previewLink(campaigns, key, 'phone')).toMatchObject({ memberName: 'Ива', presentName: 'Ива 2' });
  await expect(enterLink(campaigns, key, 'gm', undefined, true)).rejects.toMatchObject(denial('already-member'));
  await enterLink(campaigns, key, 'phone', undefined, true);
  expect(await as(id, 'phone').view()).toMatchObject({
    you: { member: 'm2' },
    campaign: { formerMembers: [{ id: 'm4' }] },
  });
});

describe('“I am already here”', () => {
  async function claiming() {
    const { table, campaigns, as } = await hostOn(locations.folder());
    const { id, gm, iva, oleg, invitation } = await table();
    const claim = (person, member) => claimPlace(campaigns, invitation, person, member);
    const claimOf = async (person) => (await previewLink(campaigns, invitation, person)).claim;
    const judge = async (keeper, person, confirmed) =>
      keeper.keep({ type: 'judge-claim', claim: (await claimOf(person)).id, confirmed });
    return { id, gm, iva, oleg, as, claim, claimOf, judge };
  }

  test('moves the place to the confirmed device alone, and only once a keeper has confirmed it', async () => {
    const { id, gm, iva, oleg, as, claim, claimOf, judge } = await claiming();
    expect([await claim('phone', 'm2'), await claim('phone', 'm2'), await claim('other', 'm2')]).toEqual([
      null,
      null,
      null,
    ]);
    expect((await gm.view()).campaign.claims).toHaveLength(2);
    await expect(as(id, 'phone').view()).rejects.toMatchObject(denial('no-campaign'));
    await expect(judge(oleg, 'phone', true)).rejects.toMatchObject(denial('forbidden'));
    await judge(gm, 'phone', true);
    expect([await claim('other', 'm2'), await claim('phone', 'm2'), await claim('phone', 'm2')]).toEqual([
      null,
      id,
      id,
    ]);
    expect((await as(id, 'phone').view()).you.member).toBe('m2');
    await expect(iva.view()).rejects.toMatchObject(denial('no-campaign'));
    expect(await claimOf('other')).toBeUndefined();
    expect(await roles(gm)).toHaveLength(3);
  });

  test('a confirmation holds for one place as it then was', async () => {
    const { gm, iva, claim, claimOf, judge } = await claiming();
    await claim('phone', 'm2');
    await judge(gm, 'phone', true);
    expect([await claim('phone', 'm1'), await claim('phone', 'm1')]).toEqual([null, null]);
    await claim('tablet', 'm2');
    await judge(gm, 'tablet', true);
    await gm.keep({ type: 'set-role', member: 'm2', role: 'gm' });
    expect(await claimOf('tablet')).toBeUndefined();
    await expect(judge(iva, 'phone', true)).rejects.toMatchObject(denial('owner-only'));
  });

  test('waiting claims stop at their limit, and a refusal makes room', async () => {
    const { gm, claim, claimOf, judge } = await claiming();
    for (let count = 0; count < LIMITS.claimsOfMember; count++) await claim(`p${count}`, 'm2');
    await expect(claim('last', 'm2')).rejects.toMatchObject(denial('too-many-claims'));
    await judge(gm, 'p0', false);
    expect([await claimOf('p0'), await claim('last', 'm2')]).toEqual([undefined, null]);
  });
});
