// The time that a game has taken.

export class Clock {
  private began?: number;
  private ticker?: number;

  constructor(private readonly face: HTMLElement) {}

  get reading(): string {
    return this.face.textContent;
  }

  /** Does nothing if it has started already. */
  start() {
    if (this.began !== undefined) return;
    this.began = Date.now();
    this.ticker = window.setInterval(() => this.show(), 250);
  }

  stop() {
    if (this.ticker !== undefined) this.show();
    clearInterval(this.ticker);
    this.ticker = undefined;
  }

  reset() {
    this.stop();
    this.began = undefined;
    this.show();
  }

  private show() {
    const seconds = this.began === undefined ? 0 : Math.floor((Date.now() - this.began) / 1000);
    this.face.textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  }
}
