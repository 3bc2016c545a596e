FROM python:3.12-slim
COPY pyproject.toml constraints.txt README.md /src/
COPY bot /src/bot
COPY cogs /src/cogs
RUN pip install --no-cache-dir -c /src/constraints.txt /src && rm -r /src \
    && useradd --uid 10001 lockout && install -d -o lockout /data
USER lockout
WORKDIR /data
ENV LOCKOUT_DATABASE=/data/lockout.db
VOLUME /data
HEALTHCHECK --interval=1m --start-period=1m CMD ["lockout", "status"]
ENTRYPOINT ["lockout"]
CMD ["run"]
