// What the checked scripts use of the page's one global, and what they add to it.
type Answer = { ok: boolean; body: any };
type SocketOwner = { token(): string; tokenDied(token: string): void; tell(message: object): void };

declare const phoLogic: {
  host?: {
    painter?: {
      choose(): string;
      fallBack(reason: unknown): boolean;
      isGpu(): boolean;
      isForced(): boolean;
    };
    line?(name: string, ...values: any[]): unknown;
    online?: Record<string, (...values: any[]) => unknown>;
    signOutsKey?: string;
    refused?(code: string): Answer;
    request?(address: string, method: string, path: string, body: object | null, token: string | null): Promise<Answer>;
    tokens?: {
      isFramed: boolean;
      read(address: string): string | null;
      write(address: string, token: string | null): void;
      revoke(address: string, token: string): Promise<boolean>;
    };
    Socket?: unknown;
  };
  archives?: unknown;
  boot: { url(path: string): string };
  texts: Record<string, string>;
  showFailure(reason: string, details: unknown): void;
};
