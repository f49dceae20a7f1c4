import type { Challenge, Player } from './player';
import type { Message } from './protocol';

/** The open challenges. A player has at most one out, and may have any number in. */
export class Challenges {
  private readonly sent = new Map<Player, Challenge>();

  issue(from: Player, challenge: Challenge): void {
    this.cancel(from, 'withdrawn');
    this.sent.set(from, challenge);
    const { to, colour, settings } = challenge;
    to.link?.send({ type: 'challenged', from: from.name, colour, settings });
  }

  between(from: Player, to: Player): Challenge | undefined {
    const challenge = this.sent.get(from);
    return challenge?.to === to ? challenge : undefined;
  }

  /** Removes a challenge that has become a game. */
  settle(from: Player, to: Player): void {
    if (this.between(from, to)) this.sent.delete(from);
  }

  cancel(from: Player, cause: Message<'cancelled'>['cause']): void {
    const to = this.sent.get(from)?.to;
    if (!to) return;
    this.sent.delete(from);
    for (const { link } of [from, to])
      link?.send({ type: 'cancelled', from: from.name, to: to.name, cause });
  }

  /** Cancels every challenge from or to a player who has gone, or sat down to play. */
  cancelAll(player: Player): void {
    for (const [from, { to }] of this.sent)
      if (from === player || to === player) this.cancel(from, 'unavailable');
  }
}
