// What the checked scripts use of the page's one global, and what they add to it.
declare const phoLogic: {
  host?: {
    painter?: {
      choose(): string;
      fallBack(reason: unknown): boolean;
      isGpu(): boolean;
      isForced(): boolean;
    };
  };
  texts: Record<string, string>;
  showFailure(reason: string, details: unknown): void;
};
