// Card backs that are drawn with lines. Each fills a box 100 wide and 146 high, around the origin.

export type Pattern = (ctx: CanvasRenderingContext2D) => void;

function ground(ctx: CanvasRenderingContext2D, colour: string | CanvasGradient): void {
  ctx.fillStyle = colour;
  ctx.fillRect(-60, -80, 120, 160);
}

function disc(ctx: CanvasRenderingContext2D, x: number, y: number, radius: number, colour: string): void {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fill();
}

/** The engraved rosette of a banknote. */
function rosette(ctx: CanvasRenderingContext2D, radius: number, petals: number): void {
  for (let turn = 0; turn < petals; turn++) {
    ctx.beginPath();
    ctx.ellipse(0, 0, radius, radius * 0.36, (turn * Math.PI) / petals, 0, 2 * Math.PI);
    ctx.stroke();
  }
}

export const lattice =
  (paper: string, ink: string): Pattern =>
  (ctx) => {
    ground(ctx, paper);
    Object.assign(ctx, { strokeStyle: ink, lineWidth: 0.55, globalAlpha: 0.6 });
    for (let y = -80; y <= 80; y += 10) {
      for (let x = -50; x <= 50; x += 10) {
        ctx.beginPath();
        ctx.arc(x, y, 7.07, 0, 2 * Math.PI);
        ctx.stroke();
      }
    }
    ctx.globalAlpha = 1;
    disc(ctx, 0, 0, 29, ink);
    disc(ctx, 0, 0, 27.5, paper);
    rosette(ctx, 25, 12);
    disc(ctx, 0, 0, 4.5, ink);
  };

export const banknote: Pattern = (ctx) => {
  ground(ctx, '#2c1b4d');
  Object.assign(ctx, { strokeStyle: '#e8c872', lineWidth: 0.35 });
  rosette(ctx, 110, 30);
  rosette(ctx, 36, 14);
};

export const tartan: Pattern = (ctx) => {
  ground(ctx, '#8e1b24');
  const threads = [
    ['#10233f99', 0, 14],
    ['#0f4a2f99', 17, 8],
    ['#f5d36099', 29, 1.2],
    ['#ffffff88', 6.5, 1],
  ] as const;
  for (let start = -79; start < 80; start += 36) {
    for (const [colour, offset, width] of threads) {
      ctx.fillStyle = colour;
      ctx.fillRect(start + offset, -80, width, 160);
      ctx.fillRect(-60, start + offset, 120, width);
    }
  }
};

export const sunset: Pattern = (ctx) => {
  const sky = ctx.createLinearGradient(0, -73, 0, 20);
  for (const [at, colour] of ['#1d1145', '#8c2a7c', '#ff7a59'].entries()) sky.addColorStop(at / 2, colour);
  ground(ctx, sky);
  disc(ctx, 0, 0, 30, '#ffd95e');
  ctx.fillStyle = '#170d36';
  ctx.fillRect(-60, 16, 120, 70);
  Object.assign(ctx, { strokeStyle: '#4de3f0', lineWidth: 0.7 });
  ctx.beginPath();
  for (let line = -8; line <= 8; line++) {
    ctx.moveTo(line * 7, 16);
    ctx.lineTo(line * 30, 80);
    ctx.moveTo(-60, 16 + line * line);
    ctx.lineTo(60, 16 + line * line);
  }
  ctx.stroke();
};

export const carpet: Pattern = (ctx) => {
  ground(ctx, '#0e3c5c');
  const colours = ['#f6e7c1', '#f2a541', '#6cc5d9', '#3d8fb0'];
  const punch = (x: number, y: number, width: number, height: number, depth: number): void => {
    const colour = colours[depth];
    if (!colour) return;
    ctx.fillStyle = colour;
    ctx.fillRect(x - width / 6, y - height / 6, width / 3, height / 3);
    for (const across of [-1, 0, 1]) {
      for (const down of [-1, 0, 1]) {
        if (across || down) punch(x + (across * width) / 3, y + (down * height) / 3, width / 3, height / 3, depth + 1);
      }
    }
  };
  punch(0, 0, 100, 146, 0);
};

export const tree: Pattern = (ctx) => {
  ground(ctx, '#16222e');
  disc(ctx, 0, -18, 40, '#24384a');
  ctx.lineCap = 'round';
  const branch = (x: number, y: number, angle: number, length: number): void => {
    const [tipX, tipY] = [x + length * Math.sin(angle), y - length * Math.cos(angle)];
    Object.assign(ctx, { strokeStyle: length < 5 ? '#f7a8c4' : '#e9d9b8', lineWidth: length / 9 });
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.lineTo(tipX, tipY);
    ctx.stroke();
    if (length > 2.5) for (const bend of [-0.36, 0.36]) branch(tipX, tipY, angle + bend, length * 0.72);
  };
  branch(0, 68, 0, 37);
};
